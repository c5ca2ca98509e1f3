hindsight_add_adventure(ferry TITLE "Ferry")
