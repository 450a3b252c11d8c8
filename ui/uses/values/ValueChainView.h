#pragma once

#include "core/uses/values/ValueChain.h"

#include <QWidget>

namespace propscope::ui {

class Paragraph;

/// A property's values in the order of overriding: "Lamp.h 0.8 › BP_Lamp 3.5 › Harbour, Lamp_2 9".
class ValueChainView : public QWidget {
    Q_OBJECT

public:
    ValueChainView();

    /// Hides itself without a property. Until there is an index it shows the property's own default alone.
    void showChain(ProjectPtr project, UseIndexPtr index, const std::optional<Subject>& subject);

signals:
    void stepRequested(const propscope::ValueStep& step);

private:
    void appendStep(Paragraph& line, const ValueStep& step, bool wins);
    void showOverrides(const std::vector<Override>& overrides);

    /// The links point into these.
    ProjectPtr m_project;
    UseIndexPtr m_index;
    Paragraph* m_own;
    Paragraph* m_overrides;
};

} // namespace propscope::ui
