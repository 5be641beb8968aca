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
  <artifactId>pct-executor</artifactId>
  <description>Plan in, report out.</description>

  <dependencies>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-agents</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-checks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-forge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-taskfiles</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
    </dependency>
    <!-- The Gradle project of the tests borrows it. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
