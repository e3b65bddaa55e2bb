//! The campaign and the config, in the files that the page keeps.
//!
//! The page holds a transaction open for the whole of a request, so there is nothing to lock, and
//! it shows no answer until that transaction has been stored.

use bytes::Bytes;
use perim_api::{msg, refuse};
use perim_engine::store::{self, CampaignStore, ConfigStore, DecodeError, Validate};
use perim_engine::{CommandError, Result, Saved, SectionError, format};
use perim_sources::source::SourceFile;
use wasm_bindgen::prelude::wasm_bindgen;

pub const CAMPAIGN: &str = "save.bin";
const CONFIG: &str = "config.toml";

#[wasm_bindgen]
extern "C" {
    /// See `web/src/engine/files.ts`.
    #[derive(Clone)]
    pub type Files;
    #[wasm_bindgen(method)]
    pub fn read(this: &Files, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub fn write(this: &Files, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn remove(this: &Files, name: &str);
    #[wasm_bindgen(method)]
    pub fn names(this: &Files) -> Vec<String>;
    #[wasm_bindgen(method, js_name = writtenAt)]
    pub fn written_at(this: &Files, name: &str) -> Option<f64>;
    /// It differs for each version of a file.
    #[wasm_bindgen(method)]
    fn stamp(this: &Files, name: &str) -> Option<f64>;
    #[wasm_bindgen(method)]
    pub fn download(this: &Files, name: &str, bytes: Vec<u8>);
    /// Of the file that came with this request.
    #[wasm_bindgen(method)]
    pub fn uploaded(this: &Files, name: &str) -> Option<Vec<u8>>;
}

pub fn encode(saved: &Saved) -> Result<Vec<u8>> {
    Ok(store::encode(saved)?.concat())
}

pub fn decode(bytes: impl Into<Bytes>, validate: Validate) -> Result<Saved, DecodeError> {
    let saved = format::decode(&bytes.into()).map_err(DecodeError::Format)?;
    validate(&saved).map_err(DecodeError::Section)?;
    Ok(saved)
}

pub struct Campaign {
    files: Files,
    /// Of the version that was last read or written.
    stamp: Option<f64>,
}

impl Campaign {
    pub fn new(files: Files) -> Self {
        Self { files, stamp: None }
    }
}

fn explain(why: DecodeError) -> CommandError {
    why.explain(CAMPAIGN, msg!("way-upload"))
}

impl CampaignStore for Campaign {
    fn persists(&self) -> bool {
        true
    }

    fn location(&self) -> Result<Option<String>> {
        Ok(Some(CAMPAIGN.into()))
    }

    fn read(&mut self) -> Result<Option<Saved>> {
        let saved = self.files.read(CAMPAIGN).map(|bytes| decode(bytes, &|_| Ok(())));
        self.stamp = self.files.stamp(CAMPAIGN);
        saved.transpose().map_err(explain)
    }

    fn has_changed(&self) -> Result<bool> {
        Ok(self.files.stamp(CAMPAIGN) != self.stamp)
    }

    /// An upload is validated before it is stored.
    fn is_foreign(&self) -> bool {
        false
    }

    fn lock(&mut self) -> Result<()> {
        Ok(())
    }

    fn unlock(&mut self) {}

    fn write(&mut self, saved: &Saved) -> Result<()> {
        self.files.write(CAMPAIGN, encode(saved)?);
        self.stamp = self.files.stamp(CAMPAIGN);
        Ok(())
    }

    /// A transaction is never half written, so there is no backup to go back to.
    fn recover(&mut self, validate: Validate) -> Result<Option<String>> {
        let saved = self.files.read(CAMPAIGN).map(|bytes| decode(bytes, validate));
        saved.transpose().map_err(explain)?;
        Err(refuse!("nothing-to-recover").into())
    }

    fn explain(&self, error: SectionError) -> CommandError {
        explain(DecodeError::Section(error))
    }
}

impl ConfigStore for Files {
    fn location(&self) -> Result<String> {
        Ok(CONFIG.into())
    }

    fn read(&self) -> Result<Vec<u8>> {
        Ok(Files::read(self, CONFIG).unwrap_or_default())
    }

    fn write(&self, text: &str) -> Result<()> {
        Files::write(self, CONFIG, text.into());
        Ok(())
    }
}

/// A student's file, for the page's editor.
#[wasm_bindgen(js_name = decodeSource)]
pub fn decode_source(bytes: &[u8]) -> String {
    SourceFile::decode(String::new(), bytes).text
}
