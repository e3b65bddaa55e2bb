//! The games' deeper modes, and the saves that hold them.
