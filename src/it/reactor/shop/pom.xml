<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>reactor</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>shop</artifactId>
  <description>
    A threshold of its own. The added dependency gives it another copy of the plugin's classes.
  </description>

  <dependencies>
    <dependency>
      <groupId>its</groupId>
      <artifactId>rules</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
        <configuration>
          <threshold>51</threshold>
        </configuration>
        <dependencies>
          <dependency>
            <groupId>org.apiguardian</groupId>
            <artifactId>apiguardian-api</artifactId>
            <version>1.1.2</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
