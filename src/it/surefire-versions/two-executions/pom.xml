<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>its</groupId>
    <artifactId>surefire-versions</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>two-executions</artifactId>
  <description>Two executions and a skipped one, on a sibling module. Surefire leaves the JUnit 4 test out.</description>

  <properties>
    <euro.arguments>-Dcurrency=EUR</euro.arguments>
  </properties>

  <dependencies>
    <dependency>
      <groupId>its</groupId>
      <artifactId>categories</artifactId>
      <version>1.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>4.13.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
        <executions>
          <execution>
            <id>default-test</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <excludes>**/Euro*, **/Skipped*</excludes>
            </configuration>
          </execution>
          <execution>
            <id>euro</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>EuroTest</test>
              <argLine>@{euro.arguments}</argLine>
              <workingDirectory>target/euro</workingDirectory>
            </configuration>
          </execution>
          <execution>
            <id>off</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <skip>true</skip>
              <test>SkippedTest</test>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
