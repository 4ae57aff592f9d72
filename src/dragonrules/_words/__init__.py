"""Languages, and the sentences and labels that are made from them."""
