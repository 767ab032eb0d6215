"""Ca$h 'n Guns, second edition (design by Ludovic Maublanc; Repos Production)."""
