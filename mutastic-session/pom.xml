<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutastic</groupId>
    <artifactId>mutastic-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mutastic-session</artifactId>
  <name>Mutastic session</name>
  <description>Every goal, for any front end that can describe a project.</description>

  <properties>
    <!-- For .ci/mutate. This starts workers, which cannot be done from inside a worker. -->
    <mutastic.excludeTests>*.SessionTest</mutastic.excludeTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.mutastic</groupId>
      <artifactId>mutastic-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.mutastic</groupId>
      <artifactId>mutastic-report-aggregator</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.surefire</groupId>
      <artifactId>surefire-junit-platform</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the workers that the tests start. -->
    <dependency>
      <groupId>org.junit.vintage</groupId>
      <artifactId>junit-vintage-engine</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testng</groupId>
      <artifactId>testng</artifactId>
      <version>7.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
