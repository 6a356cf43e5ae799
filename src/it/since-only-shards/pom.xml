<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>its</groupId>
  <artifactId>since-only-shards</artifactId>
  <version>1.0</version>
  <description>
    Runs of some of the mutants: the changed ones, named ones, and two shards that merge into the whole. The
    property "out" gives each shard a build folder of its own, as another machine would.
  </description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <out>target</out>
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
    <directory>${out}</directory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>-Dscratch=${project.build.directory}</argLine>
          <systemPropertyVariables>
            <builtAt>${maven.build.timestamp}</builtAt>
          </systemPropertyVariables>
        </configuration>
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
              <threshold>75</threshold>
              <operators>mutastic/boundary, mutastic/negate-condition</operators>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
