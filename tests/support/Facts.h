#pragma once

#include "core/model/SourceFile.h"

#include <QString>

namespace propscope::test {

/// "UBox::Tick first=second=third; ...": the facts with that id, each with its place and its fields as they are saved.
/// A true field reads as its name, and empty ones are left out.
QString factsOf(const FileContents& contents, Text kind);
QString codeFacts(const QString& source, Text kind);
QString headerFacts(const QString& source, Text kind);

} // namespace propscope::test
