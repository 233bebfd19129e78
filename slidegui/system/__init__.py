"""What any desktop program needs from the computer that it runs on."""
