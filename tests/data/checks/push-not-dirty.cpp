void ALamp::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Pushed;
	Pushed.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(ALamp, Forgotten, Pushed);
	DOREPLIFETIME_WITH_PARAMS_FAST(ALamp, Marked, Pushed);
	DOREPLIFETIME_WITH_PARAMS_FAST(ALamp, Flame, Pushed);
	DOREPLIFETIME(ALamp, Polled);
}

void ALamp::Light()
{
	Forgotten = Marked = Polled = 1;
	Flame.Skipped = Flame.Plain = 1;
	MARK_PROPERTY_DIRTY_FROM_NAME(ALamp, Marked, this);
}
