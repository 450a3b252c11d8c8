#include "ui/window/parts/StatusStrip.h"

#include "core/base/QtText.h"
#include "ui/widgets/LineLabel.h"

#include <QDir>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace propscope::ui {
namespace {

constexpr int kProgressSteps = 1000;
constexpr int kNewsMilliseconds = 8000;

} // namespace

StatusStrip::StatusStrip()
    : m_counts(new LineLabel), m_version(new LineLabel(Tone::Muted)), m_news(new LineLabel(Tone::Good)),
      m_newsTimer(new QTimer(this))
{
    setSizeGripEnabled(false);
    m_counts->setObjectName("statusCounts");
    m_version->setObjectName("statusVersion");
    m_news->setObjectName("statusNews");
    m_news->setAlignment(Qt::AlignRight);
    auto* texts = new QWidget;
    texts->setMinimumHeight(fontMetrics().height() + 7);
    auto* row = new QHBoxLayout(texts);
    row->setContentsMargins(8, 0, 8, 0);
    row->setSpacing(20);
    row->addWidget(m_counts);
    row->addWidget(m_version);
    row->addWidget(m_news, 1);
    addPermanentWidget(texts, 1);

    m_newsTimer->setSingleShot(true);
    connect(m_newsTimer, &QTimer::timeout, this, [this] { m_news->setText({}); });
}

void StatusStrip::describe(const Snapshot* snapshot, const ProjectUses* uses, const QString& engineFolder)
{
    if (!snapshot) {
        m_counts->setText({});
        m_version->setText({});
        return;
    }
    ProjectTotals totals = snapshot->totals();
    if (uses) {
        totals.errors += std::ranges::count(uses->findings, Severity::Error, &Problem::severity);
        totals.warnings += std::ranges::count(uses->findings, Severity::Warning, &Problem::severity);
    }
    QStringList counts{totals.types == 1 ? tr("1 type") : tr("%L1 types").arg(totals.types),
                       totals.properties == 1 ? tr("1 property") : tr("%L1 properties").arg(totals.properties)};
    if (totals.errors > 0)
        counts << (totals.errors == 1 ? tr("1 error") : tr("%L1 errors").arg(totals.errors));
    if (totals.warnings > 0)
        counts << (totals.warnings == 1 ? tr("1 warning") : tr("%L1 warnings").arg(totals.warnings));
    m_counts->setText(counts.join(QStringLiteral(" · ")));

    const ProjectInfo& info = snapshot->project()->info();
    const QString version = toQString(info.version.toString());
    m_version->setText(engineFolder.isEmpty() ? tr("UE %1 (%2)").arg(version, info.versionSource.translated())
                                              : tr("UE %1 (%2), with the engine in %3")
                                                    .arg(version, info.versionSource.translated(),
                                                         QDir::toNativeSeparators(engineFolder)));
}

void StatusStrip::watch(WatchedJob& job)
{
    auto* title = new LineLabel;
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(140, 8);
    bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    cancel->setFixedHeight(fontMetrics().height() + 7);

    auto* progress = new QWidget;
    auto* row = new QHBoxLayout(progress);
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(title);
    row->addWidget(bar);
    row->addWidget(cancel);
    addPermanentWidget(progress);
    progress->hide();

    connect(cancel, &QToolButton::clicked, &job, &WatchedJob::cancel);
    connect(&job, &WatchedJob::ended, progress, &QWidget::hide);
    connect(&job, &WatchedJob::progressed, progress, [&job, progress, title, bar] {
        title->setText(job.title());
        bar->setRange(0, job.share() ? kProgressSteps : 0);
        bar->setValue(qRound(job.share().value_or(0) * kProgressSteps));
        progress->show();
    });
}

void StatusStrip::announce(const QString& news)
{
    m_news->setText(news);
    m_newsTimer->start(kNewsMilliseconds);
}

} // namespace propscope::ui
