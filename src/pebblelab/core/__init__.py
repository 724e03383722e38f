"""What every game and every medium shares. Standard library only."""
