#!/usr/bin/env bash
# Start a one-node Slurm in a network of its own that has only loopback, run a command, stop Slurm.
set -euo pipefail

if [ -z "${IN_OWN_NETWORK:-}" ]; then
  for program in slurmctld slurmd munged ip; do
    command -v $program >/dev/null || { echo "Run: apt-get install slurm-wlm munge iproute2" >&2; exit 1; }
  done
  IN_OWN_NETWORK=1 exec unshare --net --uts bash "$0" "$@"
fi
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo  # the resolver wants an address other than 127.0.0.1

home=$(mktemp -d)
daemons=()
stop() {
  scancel --user root || true
  kill "${daemons[@]}" || true
  wait
  rm -rf "$home"
}
trap stop EXIT
chmod 755 "$home"
mkdir "$home"/{bin,state,spool}

export SLURM_CONF=$home/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
AccountingStorageType=accounting_storage/none
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
SlurmdParameters=config_overrides
MpiDefault=none
MinJobAge=300
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=8000
PartitionName=test Nodes=localhost Default=YES State=UP
CONF

# Snakemake's plugin drops SLURM_CONF before it calls srun.
for program in srun sbatch squeue sinfo scontrol scancel sacct sacctmgr; do
  printf '#!/bin/sh\nSLURM_CONF=%s exec %s "$@"\n' "$SLURM_CONF" "$(command -v $program)" >"$home/bin/$program"
  chmod +x "$home/bin/$program"
done
export PATH=$home/bin:$PATH

mungekey --create --keyfile "$home/munge.key"
munged --foreground --force --key-file "$home/munge.key" --socket "$home/munge.socket" \
  --pid-file "$home/munge.pid" --seed-file "$home/munge.seed" 2>"$home/munge.log" &
daemons+=($!)
sleep 1
slurmctld -D 2>"$home/slurmctld.log" &
daemons+=($!)
slurmd -D -N localhost 2>"$home/slurmd.log" &
daemons+=($!)

for _ in $(seq 30); do
  if [ "$(sinfo --noheader --format %t 2>/dev/null)" = idle ]; then
    "$@"
    exit
  fi
  sleep 1
done
tail "$home"/*.log >&2
exit 1
