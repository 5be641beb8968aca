<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>pct</groupId>
    <artifactId>pct-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>pct-router</artifactId>
  <description>Text in, plan out. Starts no process.</description>

  <properties>
    <!-- These tests compute for long enough to gain from the optimising compiler. -->
    <pct.testOptions>-XX:+UseSerialGC</pct.testOptions>
  </properties>

  <dependencies>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
