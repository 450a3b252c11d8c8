#include "ui/targeting/TargetingPage.h"

namespace propscope::ui {

TargetingPage::TargetingPage(QWidget* parent) : QWidget(parent) {}

void TargetingPage::setProject(const ProjectPtr& project)
{
    m_project = project;
}

bool TargetingPage::openScene(const QString& /*path*/)
{
    return false;
}

} // namespace propscope::ui
