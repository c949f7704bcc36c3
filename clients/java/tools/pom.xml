<?xml version="1.0" encoding="UTF-8"?>
<!-- Copies what the Makefile needs, and the published package does not, to build/tools. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example.stillcart</groupId>
  <artifactId>stillcart-client-tools</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <build>
    <defaultGoal>dependency:copy</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>${project.basedir}/../build/tools</outputDirectory>
          <stripVersion>true</stripVersion>
          <stripClassifier>true</stripClassifier>
          <artifactItems>
            <artifactItem>
              <groupId>com.google.googlejavaformat</groupId>
              <artifactId>google-java-format</artifactId>
              <!-- The last that runs on Java 17. -->
              <version>1.28.0</version>
              <classifier>all-deps</classifier>
            </artifactItem>
            <artifactItem>
              <groupId>com.google.code.gson</groupId>
              <artifactId>gson</artifactId>
              <version>2.15.0</version>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
