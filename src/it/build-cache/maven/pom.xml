<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>maven</artifactId>
  <version>1.0</version>
  <packaging>pom</packaging>
  <description>Unpacks Maven 3.9. The .mvn folder beside this pom keeps the extension out of this build.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <artifact>org.apache.maven:apache-maven:3.9.11:tar.gz:bin</artifact>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
