#pragma once

#include "core/readers/ReadContext.h"

#include <QString>

namespace propscope::test {

using DumpReader = FileContents (*)(Text, const ReadContext&);

/// A file of tests/data/dumps.
std::string dumpFixture(const QString& name);

/// The types and diagnostics as text, one declaration a line.
QString dumpOutline(const FileContents& contents);

/// Whether every prefix of the text gives only properties that the whole text gives, with the same flags, and no
/// type that lacks some of its properties without saying so.
bool prefixesAreHonest(DumpReader read, Text text);

} // namespace propscope::test
