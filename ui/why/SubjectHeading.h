#pragma once

#include "core/uses/values/DefaultValue.h"

#include <QWidget>

namespace propscope::ui {

class Paragraph;
class StepRow;
enum class TextStyle : std::uint8_t;

/// Says what is selected: its name and type, its default, its owner and source, and its comment.
class SubjectHeading : public QWidget {
    Q_OBJECT

public:
    SubjectHeading();

    void showSelection(const Project& project, const Selection& selection);

    /// Leaves out the comment, to make room.
    void setBrief(bool brief);

signals:
    void subjectRequested(const QString& subject);

private:
    void appendType(Paragraph& line, const QString& words, const Type* type, TextStyle textStyle);
    void showProperty(const Subject& subject);
    void showDefault(const DefaultValue& value);
    void showTitle(const QString& name, const QString& detail, const Type* linked = nullptr);
    void showOrigin(const QString& place, const Type& declarer);
    void showComment(Text comment);

    Paragraph* m_title;
    Paragraph* m_default;
    Paragraph* m_origin;
    Paragraph* m_comment;
    StepRow* m_warning;
    bool m_isBrief = false;
};

} // namespace propscope::ui
