#pragma once

#include "core/edits/Replacement.h"
#include "core/link/Edit.h"

namespace propscope {

// The rules define these. A fix only carries them to whoever verifies it.
enum class Verdict : std::uint8_t;
enum class Question : std::uint8_t;

/// A change at one place of one file. Its text has LF line ends, whatever the file has.
struct TextEdit {
    /// How the place is found in the file's text.
    enum class Anchor : std::uint8_t {
        /// The source has no text, as with a saved report or a dump. `lines` can only be pasted by hand.
        None,
        /// `excerpt` begins on `line`, and `replacements` count from its start.
        Excerpt,
        /// `lines` is a comment about `line`.
        Comment,
        /// `lines` end the body of the function or the type whose `name` stands on `line`.
        FunctionEnd,
        TypeEnd,
        /// `lines` is a macro for the method `name`, declared on or after `line`.
        Method,
        /// `name` is included, unless it already is.
        Include,
        FileEnd,
        /// `lines` end the section `name`.
        IniSection,
    };

    /// Relative to the opened folder.
    std::string path;
    Line line;
    Anchor anchor = Anchor::None;
    /// The declaration or section that is changed.
    std::string name;
    std::string lines;
    std::string excerpt;
    std::vector<Replacement> replacements;

    bool operator==(const TextEdit&) const = default;

    /// "Source/Lamp.h:14".
    std::string place() const;
    /// The new lines alone.
    std::string code() const;
    /// Hunks of a diff. `growth` is as for diffHunks.
    std::string preview(std::ptrdiff_t& growth) const;
};

/// What a rule or a check proposes. It has opened no file: the workspace places it in the files' bytes and verifies it.
struct Fix {
    /// Worded for the property's origin: specifiers for a header, the editor's words for a Blueprint.
    Message message;
    /// These point into the Project that the fix was made for. Nothing else here does.
    std::vector<Edit> edits;
    /// By path and line. None for a Blueprint.
    std::vector<TextEdit> textEdits;
    /// A preview of the text edits as a diff. A hunk whose lines are not known names its place instead.
    std::string diff;
    /// The new lines alone.
    std::string code;

    /// A rule's fix promises the verdict of `question` for `subject`. A check's has a `checkId` instead, and promises
    /// that the finding about `subject` goes away.
    std::string subject;
    Question question{};
    Verdict promised{};
    std::string checkId;

    /// Every edit has a place in a file.
    bool canBeApplied() const;
};

/// Sorts the text edits, joins those of one excerpt, and writes the previews.
Fix makeFix(Message message, std::vector<TextEdit> textEdits);

} // namespace propscope
