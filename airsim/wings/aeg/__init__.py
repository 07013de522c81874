"""The AEG G.IV: a bomber with two engines and three men, each hurt separately."""
