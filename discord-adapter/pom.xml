<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>pipsandpins</groupId>
    <artifactId>pipsandpins</artifactId>
    <version>1.3.0</version>
  </parent>
  <artifactId>discord-adapter</artifactId>
  <description>Discord interactions in, replies out.</description>

  <dependencies>
    <dependency>
      <groupId>pipsandpins</groupId>
      <artifactId>bot-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The exclusions serve voice only. -->
    <dependency>
      <groupId>net.dv8tion</groupId>
      <artifactId>JDA</artifactId>
      <version>6.5.0</version>
      <exclusions>
        <exclusion>
          <groupId>club.minnced</groupId>
          <artifactId>opus-java</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.google.crypto.tink</groupId>
          <artifactId>tink</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
    </dependency>
  </dependencies>
</project>
