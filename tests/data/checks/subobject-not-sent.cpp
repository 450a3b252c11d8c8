void ALamp::Trim()
{
	Forgotten = NewObject<UWick>(this);
	Sent = NewObject<UWick>(this);
	AddReplicatedSubObject(Sent);
	Box = NewObject<UBoxComponent>(this);
}

void AChandelier::Trim()
{
	UWick* Wick = NewObject<UWick>(this);
	NearMiss.Add(Wick);
	AddReplicatedSubObject(Wick);
}
