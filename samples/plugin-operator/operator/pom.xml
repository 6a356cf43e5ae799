<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>plugin-operator</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>operator</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.mutastic</groupId>
      <artifactId>mutastic-core</artifactId>
      <version>${mutastic-version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
