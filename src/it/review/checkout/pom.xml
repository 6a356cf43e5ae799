<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>review</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>checkout</artifactId>

  <dependencies>
    <dependency>
      <groupId>its</groupId>
      <artifactId>rates</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>
</project>
