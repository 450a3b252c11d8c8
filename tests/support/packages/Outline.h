#pragma once

#include "core/model/SourceFile.h"

#include <QStringList>

namespace propscope::test {

/// What the package reader makes of these bytes.
FileContents contentsOfPackage(QByteArray bytes);
/// One line for each type, member, bound event, bone, socket and diagnostic, for comparing with a literal.
QStringList outlineOf(const FileContents& contents);

} // namespace propscope::test
