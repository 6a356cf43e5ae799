plugins {
    kotlin("jvm") version "2.3.0"
    id("dev.mutastic") version "@version@"
}

repositories { mavenCentral() }

dependencies { testImplementation(kotlin("test")) }

tasks.test { useJUnitPlatform() }

mutastic {
    operators = listOf("mutastic/boundary")
    threshold = 100
}
