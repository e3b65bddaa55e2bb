//! The exercise's commands, each with a readable alias.

use crate::card::Kind;
use crate::fields::{DECK_AND_CARD, DECK_AND_NAME, Id};

#[derive(clap::Parser, Debug)]
pub enum Command {
    #[command(visible_alias = "add-equipment")]
    Adde {
        #[arg(required = true, trailing_var_arg = true, value_name = Kind::Equipment.layout())]
        fields: Vec<String>,
    },
    #[command(visible_alias = "add-creature")]
    Addcc {
        #[arg(required = true, trailing_var_arg = true, value_name = Kind::Creature.layout())]
        fields: Vec<String>,
    },
    #[command(visible_alias = "add-special-creature")]
    Addce {
        #[arg(required = true, trailing_var_arg = true, value_name = Kind::SpecialCreature.layout())]
        fields: Vec<String>,
    },
    #[command(visible_alias = "add-attack-spell")]
    Addma {
        #[arg(required = true, trailing_var_arg = true, value_name = Kind::AttackSpell.layout())]
        fields: Vec<String>,
    },
    #[command(visible_alias = "add-effect-spell")]
    Addme {
        #[arg(required = true, trailing_var_arg = true, value_name = Kind::EffectSpell.layout())]
        fields: Vec<String>,
    },
    #[command(visible_alias = "remove-card")]
    Rem {
        #[arg(value_name = "ID")]
        card: Id,
    },
    #[command(visible_alias = "show-card")]
    Dispc {
        #[arg(value_name = "ID")]
        card: Id,
    },
    #[command(visible_alias = "cards")]
    Dispallc,
    #[command(visible_alias = "create-deck")]
    Create {
        #[arg(required = true, trailing_var_arg = true, value_name = DECK_AND_NAME)]
        fields: Vec<String>,
    },
    #[command(visible_alias = "delete-deck")]
    Del { deck: Id },
    #[command(visible_alias = "rename-deck")]
    Rename {
        #[arg(required = true, trailing_var_arg = true, value_name = DECK_AND_NAME)]
        deck_and_name: Vec<String>,
    },
    #[command(visible_alias = "add-copy")]
    Addd {
        #[arg(required = true, trailing_var_arg = true, value_name = DECK_AND_CARD)]
        deck_and_card: Vec<String>,
    },
    #[command(visible_alias = "remove-copy")]
    Remd {
        #[arg(required = true, trailing_var_arg = true, value_name = DECK_AND_CARD)]
        deck_and_card: Vec<String>,
    },
    #[command(visible_alias = "show-deck")]
    Dispd { deck: Id },
    #[command(visible_alias = "decks")]
    Dispalld,
    #[command(visible_alias = "clear")]
    Clearall,
    #[command(visible_alias = "leave")]
    Stop,
}
