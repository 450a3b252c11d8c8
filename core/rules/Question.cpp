#include "core/rules/Question.h"

namespace propscope {
namespace {

constexpr QuestionInfo kQuestionTable[kQuestionCount] = {
    {Question::Sequencer, "sequencer", Phrase("question", "Sequencer"), Phrase("question", "Sequencer"),
     Phrase("question", "Can Sequencer animate it?")},
    {Question::Events, "events", Phrase("question", "Events"), Phrase("question", "Blueprint events"),
     Phrase("question", "Does a Blueprint offer Events (+) buttons for it?")},
    {Question::Save, "save", Phrase("question", "Save"), Phrase("question", "Save asset or level"),
     Phrase("question", "Is the value kept when the asset or level is saved?")},
    {Question::Cook, "cook", Phrase("question", "Cook"), Phrase("question", "Cook"),
     Phrase("question", "Does the value reach a cooked game?")},
    {Question::SaveGameSlot, "saveGameSlot", Phrase("question", "Slot"), Phrase("question", "SaveGameToSlot"),
     Phrase("question", "Do SaveGameToSlot and SaveGameToMemory write the value?")},
    {Question::SaveGameArchive, "saveGameArchive", Phrase("question", "SaveGame"),
     Phrase("question", "SaveGame archive"),
     Phrase("question", "Does the project's own archive with ArIsSaveGame write the value?")},
    {Question::Duplicate, "duplicate", Phrase("question", "Duplicate"), Phrase("question", "Duplicate object"),
     Phrase("question", "Does the value survive duplicating an asset, or DuplicateObject?")},
    {Question::Pie, "pie", Phrase("question", "PIE"), Phrase("question", "Play In Editor"),
     Phrase("question", "Does the value reach the world that Play In Editor creates?")},
    {Question::CopyPaste, "copyPaste", Phrase("question", "Paste"), Phrase("question", "Copy and paste"),
     Phrase("question", "Does the value survive pasting or duplicating an actor in a level?")},
    {Question::TextExport, "textExport", Phrase("question", "T3D"), Phrase("question", "Export to T3D"),
     Phrase("question", "Is the value written to a T3D file?")},
    {Question::Undo, "undo", Phrase("question", "Undo"), Phrase("question", "Undo and redo"),
     Phrase("question", "Do undo and redo restore the value?")},
    {Question::ClassDefaults, "classDefaults", Phrase("question", "Defaults"), Phrase("question", "Class Defaults"),
     Phrase("question", "Is a value set in a Blueprint's Class Defaults saved?")},
    {Question::Spawn, "spawn", Phrase("question", "Spawn"), Phrase("question", "Spawn from template"),
     Phrase("question", "Does an object spawned from a template get the template's value?")},
};

} // namespace

std::span<const QuestionInfo> allQuestions()
{
    return kQuestionTable;
}

std::span<const QuestionInfo> survivalQuestions()
{
    return allQuestions().subspan(std::to_underlying(Question::Save));
}

const QuestionInfo& questionInfo(Question question)
{
    return kQuestionTable[std::to_underlying(question)];
}

} // namespace propscope
