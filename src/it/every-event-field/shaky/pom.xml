<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>every-event-field</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>shaky</artifactId>
  <properties>
    <mutastic.operators>mutastic/boundary</mutastic.operators>
    <mutastic.confirmCatches>true</mutastic.confirmCatches>
    <mutastic.skipFailingTests>true</mutastic.skipFailingTests>
    <mutastic.tail>true</mutastic.tail>
  </properties>
</project>
