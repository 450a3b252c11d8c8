#pragma once

#include "core/base/EnumSet.h"
#include "core/base/Message.h"

#include <array>
#include <span>

namespace propscope {

enum class Verdict : std::uint8_t { No, Yes, Unknown };

constexpr Text verdictId(Verdict verdict)
{
    return verdict == Verdict::Yes ? "yes" : verdict == Verdict::No ? "no" : "unknown";
}

/// What is asked of every property. From Save on: does the value survive that operation?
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
};
inline constexpr std::size_t kQuestionCount = 13;
using Questions = EnumSet<Question, std::uint16_t>;

struct QuestionInfo {
    Question question;
    /// The JSON key, such as "saveGameSlot".
    Text id;
    /// For a column: "PIE".
    Phrase label;
    /// For a heading: "Play In Editor".
    Phrase title;
    /// For a tooltip.
    Phrase description;
};

std::span<const QuestionInfo> allQuestions();
/// The eleven operations.
std::span<const QuestionInfo> survivalQuestions();
const QuestionInfo& questionInfo(Question question);

class Verdicts {
public:
    Verdict& operator[](Question question) { return m_answers[std::to_underlying(question)]; }
    Verdict operator[](Question question) const { return m_answers[std::to_underlying(question)]; }
    bool operator==(const Verdicts&) const = default;

private:
    std::array<Verdict, kQuestionCount> m_answers{};
};

} // namespace propscope
