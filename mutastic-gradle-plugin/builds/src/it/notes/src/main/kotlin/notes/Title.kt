package notes

fun isLong(length: Int): Boolean = length > 40 // Survived
