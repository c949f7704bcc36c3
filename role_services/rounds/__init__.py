"""Getting a usable reply from the model, for turns and for delegates alike."""
