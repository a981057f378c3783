"""Are the cards funny, and do the bots know it?"""
