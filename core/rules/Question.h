#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Message.h"

#include <array>
#include <optional>
#include <span>

namespace propscope {

class Overlay;
class Trace;
struct Explanation;
struct Subject;

enum class Verdict : std::uint8_t { No, Yes, Unknown };

constexpr Text verdictId(Verdict verdict)
{
    return verdict == Verdict::Yes ? "yes" : verdict == Verdict::No ? "no" : "unknown";
}

/// What is asked of every property. New ones go last, since CSV columns follow this order; nothing else does.
enum class Question : std::uint8_t {
    Sequencer,
    Events,
    Save,
    Cook,
    SaveGameSlot,
    SaveGameArchive,
    Duplicate,
    Pie,
    CopyPaste,
    TextExport,
    Undo,
    ClassDefaults,
    Spawn,
    Replication,
    Config,
    EditInstance,
    EditDefaults,
    GraphGet,
    GraphSet,
    Rerun,
    Recompile,
};
using Questions = EnumSet<Question>;
/// The room in a set and in Verdicts. The table does not compile with a question beyond it.
inline constexpr std::size_t kMostQuestions = 8 * sizeof(Questions);

/// No to every question, until another answer is set.
class Verdicts {
public:
    Verdict operator[](Question question) const
    {
        return static_cast<Verdict>(unsigned{m_yes.has(question)} | unsigned{m_unknown.has(question)} << 1);
    }
    void set(Questions questions, Verdict verdict)
    {
        m_yes = m_yes.without(questions) | (verdict == Verdict::Yes ? questions : Questions());
        m_unknown = m_unknown.without(questions) | (verdict == Verdict::Unknown ? questions : Questions());
    }
    /// Takes in the answers to other questions.
    void add(const Verdicts& others)
    {
        m_yes |= others.m_yes;
        m_unknown |= others.m_unknown;
    }
    bool operator==(const Verdicts&) const = default;

private:
    Questions m_yes;
    Questions m_unknown;
};

/// The sets of columns that the matrix shows, one at a time. No question is in Flags.
enum class ColumnSet : std::uint8_t { Overview, Survival, Network, Editor, Flags };

/// What a diff says when a verdict becomes no, yes or unknown, with the property as %1.
struct ChangeWording {
    Phrase no;
    Phrase yes;
    Phrase unknown;
};

struct QuestionInfo {
    Question question;
    /// The JSON key, such as "saveGameSlot". Settings store it too.
    Text id;
    /// For a column of the text report: "PIE".
    Text abbreviation;
    /// For a column, by what the person does: "Duplicate actor".
    Phrase label;
    /// For a heading: "Play In Editor".
    Phrase title;
    /// For a tooltip.
    Phrase description;
    /// The answer in a few words: "Animatable", "Not animatable".
    Phrase yes;
    Phrase no;
    EnumSet<ColumnSet> columnSets;
    /// One or two words that follow `is:` in a search for "yes".
    std::array<Text, 2> searchWords;
    ChangeWording change;
    /// A property has to opt in, so a "no" is no cause for alarm.
    bool noIsOrdinary = false;
    /// A struct is only partly so if a member has this verdict and the struct itself the opposite.
    std::optional<Verdict> partlyIfMemberIs;
};

/// A row of the table: the questions that one rule answers in one pass.
struct QuestionGroup {
    /// The JSON object that holds the answers. Empty for a question that stands alone.
    Text key;
    Phrase title;
    std::span<const QuestionInfo> questions;
    /// Sets the verdicts of the group's own questions, and no others.
    Verdicts (*judge)(const Overlay&, const Subject&) = nullptr;
    Explanation (*explain)(const Overlay&, const Subject&, Question) = nullptr;
    /// Writes only the steps that decide, for a report too large to explain in full. If null, `explain` serves, slowly.
    void (*trace)(const Overlay&, const Subject&, Question, const Trace&) = nullptr;
};

/// These two are in the order in which answers are shown.
std::span<const QuestionGroup> questionGroups();
std::span<const QuestionInfo> allQuestions();

const QuestionInfo& questionInfo(Question question);
const QuestionGroup& groupOf(Question question);
Phrase columnSetTitle(ColumnSet set);

/// Where the answer stands in JSON: "sequencer", "survival.pie".
std::string questionPath(Question question);
/// By path or id, in any letter case.
std::optional<Question> findQuestion(Text name);

} // namespace propscope
