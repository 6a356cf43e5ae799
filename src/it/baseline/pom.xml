<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>baseline</artifactId>
  <version>1.0</version>
  <description>
    Adopting failOnNew. Each profile stands for another commit: "untidy" is the same code in another order and
    layout, and "changed" removes one miss and brings two. The threshold is never met, and never applies.
  </description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <sources>main</sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>src/${sources}/java</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <groupId>dev.mutastic</groupId>
        <artifactId>mutastic-maven-plugin</artifactId>
        <version>@project.version@</version>
        <executions>
          <execution>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <threshold>100</threshold>
              <failOnNew>true</failOnNew>
              <operators>mutastic/boundary, mutastic/negate-condition</operators>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>untidy</id>
      <properties>
        <sources>untidy</sources>
      </properties>
    </profile>
    <profile>
      <id>changed</id>
      <properties>
        <sources>changed</sources>
      </properties>
    </profile>
  </profiles>
</project>
