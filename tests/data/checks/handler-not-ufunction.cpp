void AStormLamp::BeginPlay()
{
	OnActorBeginOverlap.AddDynamic(this, &AStormLamp::HandleTouch);
	OnActorEndOverlap.AddDynamic(this, &ALamp::HandleTouch);
	Button->OnClicked.AddUniqueDynamic(this, &ThisClass::HandleClick);
	Health->OnHurt.AddDynamic(this, &ALamp::HandleDamage_Implementation);

	OnDestroyed.AddDynamic(this, &AStormLamp::HandleEnd);
	Health->OnHurt.AddDynamic(this, &ALamp::HandleDamage);
	Health->OnDeath.AddDynamic(this, &AStormLamp::K2_DestroyActor);
	Health->OnDeath.AddDynamic(Vendor, &AVendorLamp::Handle);
	GetWorldTimerManager().SetTimer(Timer, this, &ALamp::HandleTimer, 1.f);
}
