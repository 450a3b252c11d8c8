#pragma once

#include "core/output/html/PageRows.h"
#include "core/output/html/SharedTables.h"

namespace propscope::report {

/// The part of a row's entry that takes time, and that any thread may work out.
struct RowTexts {
    /// A letter for each verdict, a digit for each search state, the flags, and "bool" or nothing.
    std::string profile;
    /// The specifiers and metadata, as lines of key=value.
    std::string entries;
    std::string defaultValue;
    std::size_t useCount = 0;
};

RowTexts rowTextsOf(const Contents& contents, const PageRow& row, Explaining explaining);

/// What the page needs at once, to list and to search. resources/report/data.js reads it.
class PageIndex {
public:
    explicit PageIndex(const Contents& contents);

    void writeRow(JsonWriter& json, const PageRow& row, const RowTexts& texts);
    void writeFinding(JsonWriter& json, const Problem& finding);
    /// The types, texts and phrases that those two refer to.
    void writeTables(JsonWriter& json);

private:
    /// Counts from 1, and gives 0 for null.
    std::size_t numberOf(const Type* type);
    std::size_t displayNameOf(const Markup& markup);
    void writeType(JsonWriter& json, const Type& type, bool isListed);

    SharedTables m_tables;
    /// First those that a search may find by name, then those that rows refer to.
    std::vector<const Type*> m_types;
    std::size_t m_listedTypeCount = 0;
    /// A row's name, object and line are written as differences from those of the row before, which are short.
    std::array<std::ptrdiff_t, 3> m_lastRising{};
    std::unordered_map<const Type*, std::size_t> m_typeNumbers;
};

/// The questions, the search words, the flags and the checks, as fields.
void writeVocabulary(JsonWriter& json);

} // namespace propscope::report
