#pragma once

#include "core/model/SourceFile.h"

#include <QCoreApplication>
#include <QStringList>

#include <expected>

namespace propscope::ui {

enum class EditorKind : std::uint8_t { VisualStudioCode, Rider, VisualStudio, Custom };

struct EditorCall {
    QString program;
    QStringList arguments;
};

/// The program that "Open in editor" starts. It gets its arguments as a list: no shell ever sees a file's name.
struct ExternalEditor {
    Q_DECLARE_TR_FUNCTIONS(ExternalEditor)

public:
    EditorKind kind = EditorKind::VisualStudioCode;
    /// Custom only: a program and its arguments, with {file} and {line}. Double quotes hold spaces together.
    QString command;

    /// The user's choice, or else the first known editor that is installed.
    static ExternalEditor saved();
    void save() const;

    /// Fails, with a sentence for the user, if the program is not found.
    std::expected<EditorCall, QString> callFor(const QString& file, Line line) const;
    std::expected<void, QString> open(const QString& file, Line line) const;
};

/// The program that an editor's .cmd or .bat launcher starts. Empty if it names none that exists.
QString programBehindLauncher(const QString& batchFile);

/// Blueprint assets, the built-in engine facts and the files that a saved report only names.
bool hasNoText(const SourceFile& file);
/// Whether there is a text file on disk for an editor to open.
bool canOpenInEditor(const SourceFile* file);

} // namespace propscope::ui
