<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutastic</groupId>
    <artifactId>mutastic-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dev.mutastic.gradle.plugin</artifactId>
  <packaging>pom</packaging>
  <name>Mutastic Gradle plugin marker</name>
  <description>Leads Gradle from the plugin id dev.mutastic to the plugin.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mutastic</groupId>
      <artifactId>mutastic-gradle-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
