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

  <artifactId>pct-taskfiles</artifactId>
  <description>A task file's text in, plan out. Starts no process.</description>

  <properties>
    <commonmark.version>0.33.0</commonmark.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-router</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>${commonmark.version}</version>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
      <version>${commonmark.version}</version>
    </dependency>
  </dependencies>
</project>
