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
  <artifactId>pct-forge</artifactId>
  <description>Pull requests on GitHub, GitLab, Gitea and Gitee.</description>

  <dependencies>
    <dependency>
      <groupId>pct</groupId>
      <artifactId>pct-workspace</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.resilience4j</groupId>
      <artifactId>resilience4j-retry</artifactId>
      <version>2.4.0</version>
    </dependency>
  </dependencies>
</project>
