hindsight_add_adventure(hollow TITLE "The Piece Left Over")
