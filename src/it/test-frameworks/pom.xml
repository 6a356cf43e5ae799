<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>cases</groupId>
  <artifactId>test-frameworks</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>
    Each module uses one feature of a test framework.
    The modules share only a start of Maven.
  </description>

  <modules>
    <module>class-fixtures</module>
    <module>failure-in-before-all-or-after-all</module>
    <module>junit4-parameterized</module>
    <module>junit6</module>
    <module>nested-tests-and-method-source</module>
    <module>ordered-tests-share-an-instance</module>
    <module>shortcuts</module>
    <module>side-by-side-and-alone</module>
    <module>test-factory-calls-the-code</module>
    <module>testng-data-provider</module>
  </modules>
</project>
