<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mutastic</groupId>
    <artifactId>mutastic-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mutastic-gradle-plugin</artifactId>
  <name>Mutastic Gradle plugin</name>
  <description>Mutation testing for Java and Kotlin: shows which bugs your tests would miss.</description>

  <properties>
    <!-- The Gradle to compile against. By default, the first that FindGradle finds. -->
    <gradle.home/>
  </properties>

  <dependencies>
    <!-- With the engine. The plugin resolves them apart from the build's class path, and runs them in a process of their own. -->
    <dependency>
      <groupId>dev.mutastic</groupId>
      <artifactId>mutastic-server</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>${project.basedir}/..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>THIRD-PARTY-NOTICES.md</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <!-- Gradle's makers publish no artifact of its API, so that comes from an installed Gradle. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>find-gradle</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                <exec executable="${java.home}/bin/java" outputproperty="gradle.found" logError="true" failonerror="true">
                  <arg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="src/build/FindGradle.java"/>
                  <arg value="${gradle.home}"/>
                </exec>
                <!-- For the tests in builds/. -->
                <echo file="${project.build.directory}/gradle-home.txt" encoding="UTF-8" message="${gradle.found}"/>
                <path id="gradle.api">
                  <path refid="maven.compile.classpath"/>
                  <fileset dir="${gradle.found}/lib" unless:blank="${gradle.found}"
                      includes="gradle-*.jar plugins/gradle-*.jar groovy-*.jar javax.inject-*.jar jsr305-*.jar slf4j-api-*.jar"/>
                </path>
                <pathconvert property="gradle.classPath" refid="gradle.api"/>
                <sequential if:blank="${gradle.found}">
                  <fail if="gradle.required" message="The Gradle plugin needs Gradle 8.11 or 9, and there is none."/>
                  <echo level="warning"
                      message="The Gradle plugin is left out. To build it, put Gradle 8.11 or 9 on the PATH or in GRADLE_HOME."/>
                  <property name="maven.main.skip" value="true"/>
                  <property name="maven.test.skip" value="true"/>
                  <property name="maven.javadoc.skip" value="true"/>
                  <property name="maven.install.skip" value="true"/>
                  <property name="maven.deploy.skip" value="true"/>
                </sequential>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <propertiesEncoding>UTF-8</propertiesEncoding>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-classpath</arg>
                <arg>${gradle.classPath}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <additionalOptions>
                <additionalOption>-classpath '${gradle.classPath}'</additionalOption>
              </additionalOptions>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
