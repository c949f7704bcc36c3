"""What more than one server needs: settings, the text fence and serving."""
