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
  <artifactId>pct-checks</artifactId>
  <description>What proves that work is good: the check, its results test by test, and the dependencies that it needs.</description>

  <dependencies>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-workspace</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
