<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>pipsandpins</groupId>
    <artifactId>pipsandpins</artifactId>
    <version>1.3.0</version>
  </parent>
  <artifactId>telegram-adapter</artifactId>
  <description>Telegram updates in, replies out.</description>

  <dependencies>
    <dependency>
      <groupId>pipsandpins</groupId>
      <artifactId>bot-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Its OkHttp 4 holds the same classes as JDA's OkHttp 5, under another name. -->
    <dependency>
      <groupId>org.telegram</groupId>
      <artifactId>telegrambots-client</artifactId>
      <version>10.2.0</version>
      <exclusions>
        <exclusion>
          <groupId>com.squareup.okhttp3</groupId>
          <artifactId>okhttp</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
    </dependency>
  </dependencies>
</project>
