<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>reactor</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>rules</artifactId>
  <description>
    No tests of its own. Only those of checks, which reach it through shop, catch its mutants.
  </description>

  <properties>
    <mutastic.testsFrom>dependents</mutastic.testsFrom>
  </properties>
</project>
