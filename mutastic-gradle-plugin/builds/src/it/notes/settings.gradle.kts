pluginManagement {
    repositories {
        mavenLocal { content { includeGroup("dev.mutastic") } }
        mavenCentral()
    }
}

rootProject.name = "notes"
