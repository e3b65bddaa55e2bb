//! Finds the columns of Moodle's worksheet by their headers.

use perim_api::{Arg, Refusal, fold, refuse};

use super::rows::CsvRows;

/// A column's key in `--columns`, and its headers on English and Portuguese sites.
type Role = (&'static str, [&'static str; 2]);

const IDENTIFIER: Role = ("identifier", ["Identifier", "Identificador"]);
const NAME: Role = ("name", ["Full name", "Nome completo"]);
const GROUP: Role = ("group", ["Group", "Grupo"]);
const GRADE: Role = ("grade", ["Grade", "Nota"]);
const MAXIMUM: Role = ("maximum", ["Maximum Grade", "Nota máxima"]);
const COMMENTS: Role = ("comments", ["Feedback comments", "Comentários de feedback"]);
const MODIFIED: Role = ("modified", ["Last modified (grade)", "Última modificação (nota)"]);
const ROLES: [Role; 7] = [IDENTIFIER, NAME, GROUP, GRADE, MAXIMUM, COMMENTS, MODIFIED];

/// The header that the tutor's site gives a column.
#[derive(Clone)]
pub struct ColumnName {
    key: &'static str,
    header: String,
}

impl ColumnName {
    /// Reads `KEY=HEADER`.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let keys = ROLES.map(|(key, _)| key);
        let name = text.split_once('=').and_then(|(typed, header)| {
            let key = keys.into_iter().find(|key| *key == fold(typed))?;
            Some(Self { key, header: header.to_owned() })
        });
        let refusal = || refuse!("bad-columns", text = Arg::excerpt(text), keys = Arg::list(keys));
        name.ok_or_else(|| refusal().not_understood())
    }
}

pub struct WorksheetColumns {
    pub identifier: usize,
    pub grade: usize,
    pub maximum: usize,
    pub name: Option<usize>,
    /// Only a group assignment has one.
    pub group: Option<usize>,
    pub comments: Option<usize>,
    pub modified: Option<usize>,
    pub site: SiteLanguage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteLanguage {
    English,
    Portuguese,
    Other,
}

impl SiteLanguage {
    fn of(grade_header: &str) -> Self {
        match GRADE.1.iter().position(|header| fold(header) == fold(grade_header)) {
            Some(0) => Self::English,
            Some(_) => Self::Portuguese,
            None => Self::Other,
        }
    }

    /// How the label starts of the box on Moodle's upload page that lets a newer row be replaced.
    pub fn overwrite_box(self) -> &'static str {
        match self {
            Self::Portuguese => {
                "Permitir a atualização dos registros que foram modificados mais recentemente…"
            }
            Self::English | Self::Other => {
                "Allow updating records that have been modified more recently…"
            }
        }
    }
}

/// Fails with the header and the key of a column that is needed or was named, and is not there.
pub fn locate(
    rows: &CsvRows,
    names: &[ColumnName],
) -> Result<WorksheetColumns, (String, &'static str)> {
    let find = |(key, usual): Role| match names.iter().rfind(|name| name.key == key) {
        Some(name) => rows.column(&[&name.header]).map(Some).ok_or((name.header.clone(), key)),
        None => Ok(rows.column(&usual)),
    };
    let need = |role: Role| find(role)?.ok_or((role.1[0].to_owned(), role.0));
    let identifier = need(IDENTIFIER)?;
    let grade = need(GRADE)?;
    Ok(WorksheetColumns {
        identifier,
        grade,
        site: SiteLanguage::of(&rows.header[grade]),
        maximum: need(MAXIMUM)?,
        name: find(NAME)?,
        group: find(GROUP)?,
        comments: find(COMMENTS)?,
        modified: find(MODIFIED)?,
    })
}
